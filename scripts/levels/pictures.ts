import type { Chapter } from '../../apps/web/src/features/adventure/chapters.ts';

/** Colour ids 0 to 8: empty, yellow, orange, cyan, blue, green, red, violet and pink. */
const LETTERS = '.yocbgrvp';

export function toColors(letters: string): number[] {
  return [...letters.replace(/\s/g, '')].map((letter) => LETTERS.indexOf(letter));
}

/** Four boards a chapter, side by side. None may have a full row or column. */
const PICTURES: Record<Chapter, string> = {
  Meadow: `
    .........  .........  .........  .........
    ..rr.rr..  ...p.p...  .vv...vv.  ......yy.
    .rprrrrr.  ...ppp...  .vpv.vpv.  .....yyyo
    .rrrrrrr.  ...ppp...  ..vvyvv..  .y...yy..
    ..rrrrr..  ....g....  ...pyp...  .yyyyyy..
    ...rrr...  .gg.g.gg.  ..ppypp..  ..yooyy..
    ....r....  ..ggggg..  ..pp.pp..  ...yyy...
    .........  ....g....  .........  .........
    .........  ..ooooo..  .........  bbb...bbb`,
  Glacier: `
    .........  .........  .........  ....c....
    ...bbb...  ....c....  ...rrr...  ..c.c.c..
    ...bob...  ...ccc...  ..rrrrr..  .cc.b.cc.
    ..bcccb..  ...bcb...  ..rrrrr.r  ...b.b...
    .bbcccbb.  ..bbbbb..  ..rrrrrrr  ccb...bcc
    ..bcccb..  ..bbvbb..  ..rrrrrr.  ...b.b...
    ..bcccb..  .bbvvvbb.  ..rrrrr..  .cc.b.cc.
    ..oo.oo..  .........  ..ccccc..  ..c.c.c..
    .........  .........  .........  ....c....`,
  Dunes: `
    .........  .......rr  .........  ....o....
    ....g....  .......rr  .......oo  .o.....o.
    .g..g....  .........  ..o.o..oo  ...yyy...
    .g..g..g.  ....y....  .ooooo.o.  ..yyyyy..
    .gggg..g.  ...yyo...  .ooooooo.  o.yyyyy.o
    ....gggg.  ..yyyoo..  .oooooo..  ..yyyyy..
    ....g....  .yyyyooo.  .o....o..  ...yyy...
    ....g....  .........  .o....o..  .o.....o.
    ..yyyyy..  .........  yyy..yyy.  ....o....`,
  Volcano: `
    ....r....  .........  .....yyy.  ..y.r.y..
    ...rr....  .......yo  ....yyy..  ...ror...
    ...rrr...  ......o..  ...yyy...  ....o....
    ..rrorr..  ...vvv...  ..yyyyyy.  ...vov...
    ..rooor..  ..vpvvv..  .....ooo.  ...vov...
    ..royor..  ..vvvvv..  ....ooo..  ..vvovv..
    ...ryr...  ..vvvvv..  ...oo....  ..vvvvv..
    .........  ...vvv...  ..o......  .vvvvvvv.
    .........  .........  .........  .vvv.vvv.`,
  Reef: `
    .........  ....r....  .........  .........
    .......c.  ....ry...  .rr...rr.  ...ppp...
    ...ooo...  ...yryy..  .r.....r.  ..ppppp..
    o.oyooo..  ..yyryyy.  .r.y.y.r.  ..pbpbp..
    oooyoobo.  ....r....  ..rrrrr..  ..ppppp..
    o.oyooo..  .ooooooo.  ..rrrrr..  ..v.v.v..
    ...ooo...  ..ooooo..  .o.o.o.o.  ..v.v.v..
    .........  .........  .........  .vv.v.vv.
    .........  bbb...bbb  .........  .........`,
  Forest: `
    ....g....  .........  .........  .........
    ...ggg...  ...rrr...  .oo...oo.  ..v...v..
    ..ggggg..  ..ryrrr..  .ooo.ooo.  ..vvvvv..
    ...ggg...  .rrrrryr.  .ooooooo.  ..yyvyy..
    ..ggggg..  .rryrrrr.  .obooobo.  ..yyoyy..
    .ggggggg.  ...yyy...  ..yyoyy..  ..vvvvv..
    ....o....  ...yyy...  ...yvy...  ..vpppv..
    ....o....  ...yyy...  .........  ...ppp...
    .........  .gg...gg.  .........  .ggo.ogg.`,
  Caverns: `
    .........  .........  .........  .........
    .........  .........  .........  ...ccc...
    ..ccccc..  v..v.v..v  yyy......  ..ccccc..
    .cbcbcbc.  vv.vvv.vv  y.yyyyyy.  ..cbcbc..
    ..bbbbb..  .vvyvyvv.  yyy..o.o.  ..ccccc..
    ...bbb...  ..vvvvv..  .....o.o.  ..ccccc..
    ....b....  ..v.v.v..  .........  ..ccccc..
    .........  .........  .vv...vv.  ..c.c.c..
    vv.....vv  bb.....bb  vvvv.vvvv  .........`,
  'Sweet Shop': `
    ....r....  .........  ...rry...  ....y....
    ...ppp...  .....ggg.  ..yrryr..  ..y.c.y..
    ..ppppp..  ....g.g..  ..yy.rr..  ..c.c.c..
    ..ccccc..  ...g..g..  ..rr.yy..  ..c.c.c..
    ..ooooo..  .rr...g..  .....rr..  .ppppppp.
    ...oyo...  rprr.rr..  .....yy..  .opopopo.
    ...yoy...  rrrrrprr.  .....rr..  .ooooooo.
    ....o....  .rr.rrrr.  .....yy..  .........
    .........  .....rr..  .........  .........`,
  Castle: `
    .........  .......cc  .........  ....rr...
    .........  ......ccc  .bbbybbb.  ....rrr..
    .y..y..y.  .....ccc.  .bbbybbb.  ....o....
    .yy.y.yy.  .y..ccc..  .yyyyyyy.  .v.vvv.v.
    .yyyyyyy.  .yyccc...  .bbbybbb.  .v.vyv.v.
    .yrybyry.  ..yyc....  ..bbybb..  .vvvvvvv.
    .ooooooo.  .ooyy....  ...byb...  .vvv.vvv.
    .........  ooo.yy...  ....y....  .vv...vv.
    .........  oo.......  .........  .vv...vv.`,
  Cosmos: `
    ....r....  .........  .........  ....y....
    ...rrr...  ..g...g..  ...yyy...  ....y....
    ...ccc...  ...g.g...  ..yyy..c.  ...yyy...
    ...cbc...  ..ggggg..  .yyy..ccc  .yyyoyyy.
    ...ccc...  .ggrgrgg.  .yyy...c.  ..yoooy..
    ..rcccr..  .ggggggg.  .yyy.....  ...yoy...
    .rrcccrr.  .g.g.g.g.  ..yyy..y.  ..yy.yy..
    .r.....r.  .........  ...yyyy..  .yy...yy.
    ...oyo...  ..p...p..  .........  .........`,
};

export function picture(chapter: Chapter, index: number): number[] {
  const rows = PICTURES[chapter].trim().split('\n');
  return toColors(rows.map((row) => row.trim().split(/ +/)[index]).join(''));
}
