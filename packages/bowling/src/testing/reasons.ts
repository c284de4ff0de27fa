/** The reasons in the source of a table of refusals. */
export function reasonsIn(source: string): string[] {
  return [...(source.match(/(?<=^ {4}'?)[a-z-]+(?='?: \()/gm) as string[])];
}
