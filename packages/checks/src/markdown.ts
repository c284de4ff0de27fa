export interface Block {
  language: string;
  code: string;
}

const FENCED = /^( *)```(\w*)[^\n]*\n(.*?)^\1```/gms;

export function blocksIn(markdown: string): Block[] {
  return [...markdown.matchAll(FENCED)].map(([, , language = '', code = '']) => ({ language, code }));
}

export function examplesIn(markdown: string): Block[] {
  return blocksIn(markdown).filter(({ language }) => language === 'ts' || language === 'tsx');
}

/** The lines of its shell blocks that match, without their comments. */
export function commandsIn(markdown: string, pattern: RegExp): string[] {
  return blocksIn(markdown)
    .filter(({ language }) => language === 'sh')
    .flatMap(({ code }) => code.split('\n'))
    .map((line) => line.replace(/(^|\s+)#.*/, ''))
    .filter((line) => pattern.test(line));
}

/** Where its links and images lead. */
export function linksIn(markdown: string): string[] {
  const prose = markdown.replace(FENCED, '').replace(/`[^`\n]+`/g, '');
  return prose.match(/(?<=\]\(|^\[[^\]]+\]: +)[^\s)]+/gm) ?? [];
}

/** The addresses of its headings, as GitHub makes them. */
export function anchorsIn(markdown: string): string[] {
  const headings = markdown.replace(FENCED, '').match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}
