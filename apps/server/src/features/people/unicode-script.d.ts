declare module 'unicode-script' {
  export function isMixedScript(text: string): boolean;
}
