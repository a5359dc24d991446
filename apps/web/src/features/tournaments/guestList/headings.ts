// The words that head a guest list's columns. A file can be in any of the app's languages, whichever the page is in.

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'iu');

/** Like `\b` on each side, for every script. */
const word = (pattern: string): string =>
  String.raw`(?<![\p{L}\p{M}\d_])(?:${pattern})(?![\p{L}\p{M}\d_])`;

const PEOPLE = [
  '(player|guest|member|user|invitee|participant|attendee)s?',
  'jogador(es)?|(convidado|membro|usu[aá]rio|participante)s?',
  'jugador(es)?|(invitado|miembro)s?',
  '(joueur|invit[eé]|membre|utilisateur)s?',
  '(m|wa)(chezaji|geni|tumiaji|shiriki)',
  'खिला(ड\u093c?|\u095c)ी|मेहमान|अतिथि|सदस्य|उपयोगकर्ता|प्रतिभागी',
  '(ال)?(لاعب|مستخدم|مشارك|مدعو)(ون|ين)?|(ال)?(ضيف|ضيوف|عضو|أعضاء)',
].join('|');
/** Jina and Nome are people's names too, so these count only alone, or before a word that no surname is. */
const NAMES = [
  String.raw`(nome|nombre|nom|pr[eé]nom|jina|majina)s?(?= ?[:(/*]|$| (complet[oa]?|de|del|do|du|e|en|et|y|kamili|la|lako|ya|blokaz)\b| d['’])`,
  'नाम|(ال)?[اإ]سم|الأسماء',
].join('|');
const USERNAMES = String.raw`nom(e|bre) de usu[aá]rio|nom d['’]utilisateur|jina la mtumiaji|उपयोगकर्ता नाम|यू(ज\u093c?|\u095b)र ?नेम|[اإ]سم المستخدم`;
const WALLETS =
  'carteiras?|(billetera|cartera|monedero|portefeuille)s?|pochi|mkoba|वॉलेट|बटुआ|(ال)?محفظ[ةه]';
const ADDRESSES = 'endere[cç]os?|direcci[oó]n(es)?|adresses?|anwani|पता|(ال)?عنوان';
const EMAILS = 'e-?mail|correo|courriel|barua pepe|ई-?मेल|(ال)?بريد';
const REFERRERS = String.raw`refer\w*|invited|(indicad|convidad|invitad)[oa] por|invit[eé]e? par|parrain\p{L}*|(aliye|ame)alikwa na|रे(फ\u093c?|\u095e)रल|(ال)?[إا]حالة`;

export const HEADING_WORD = anyOf(
  `^(${PEOPLE}) ?:?$`,
  word('names?|user ?names?|fname|handles?|wallets?|address(es)?|farcaster|warpcast|timestamp'),
  ...[NAMES, USERNAMES, WALLETS, ADDRESSES, EMAILS].map(word),
  '[?؟]$',
);
export const ANOTHER_NETWORK = anyOf(
  ...['twitter|x|telegram|discord|instagram|tiktok|github|lens', EMAILS, REFERRERS].map(word),
);
export const FARCASTER = /farcaster|warpcast|fname/i;
export const NAME = anyOf('name', word(NAMES));
export const USERNAME = anyOf('user ?name|handle', USERNAMES);
export const CELO_WALLET = anyOf('celo|wallet', word(WALLETS));
export const WALLET = anyOf(CELO_WALLET.source, 'address', word(ADDRESSES));
/** How a spreadsheet's last row starts. */
export const TOTAL = anyOf(
  `^${word('(grand |sub)?totals?|sum|count|jumla|कुल|(ال)?(مجموع|[إا]جمالي)')}`,
);
