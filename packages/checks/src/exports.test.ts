import { expect, test } from 'vitest';
import { exportsOf } from './exports';
import { IMPORTABLE, LIBRARIES, read } from './workspace';

const exported = exportsOf(...IMPORTABLE);

test('every export is documented, and each example shows a result', () => {
  const isDocumented = ({ summary, examples }) =>
    summary && examples.every((example) => example.includes('// =>'));
  const wanting = exported.filter((each) => !isDocumented(each));
  expect(wanting.map(({ specifier, name }) => `${specifier} ${name}`)).toEqual([]);
});

test.each(LIBRARIES)(
  'the reference of %s has each export, and each error code with its reasons',
  (library) => {
    const reference = read(`packages/${library}/docs/reference.md`);
    const own = exported.filter(({ specifier }) => specifier.split('/')[1] === library);
    const listed = reference.match(/(?<=^### |^\| `)\w+/gm);
    const missing = own.map(({ name }) => name).filter((name) => !listed.includes(name));
    expect(missing.sort()).toEqual(['ErrorCode', 'Fault', 'Library', 'RulesError']);

    const errors = reference.split('\n## Errors')[1];
    const codes = own.find(({ name }) => name === 'ErrorCode').strings;
    expect(errors.match(/(?<=^\| `)[a-z-]+(?=` \| `)/gm)).toEqual(codes.sort());
    expect(errors).toContain('| `newer-save` | `newer-save` (given) |');
  },
);
