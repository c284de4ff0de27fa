import { isRulesError, refuse, reject } from '../errors';
import { checkLimit, LIMITS } from '../limits';
import type { Cell, Sheet } from '../sheet';

/** The reader fills in every cell up to a sheet's last row and column. */
function spanOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row] of xml.matchAll(/ r=["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

/** The reader itself has no limits. */
async function checkUnpacked(bytes: Uint8Array): Promise<void> {
  const { strFromU8, unzipSync } = await import('fflate');
  let size = 0;
  const sheets = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      size += originalSize;
      if (size > LIMITS.bytes)
        refuse('too-large', 'A workbook can be 32 MiB at most when unpacked; save it as CSV');
      return name.includes('worksheets/');
    },
  });
  checkLimit(
    'cells',
    Object.values(sheets).reduce((sum, xml) => sum + spanOf(strFromU8(xml)), 0),
  );
}

export async function openWorkbook(bytes: Uint8Array, name: string | undefined): Promise<Sheet[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  try {
    await checkUnpacked(bytes);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: name ? `${name}, ${sheet}` : sheet,
      rows: data as Cell[][],
    }));
  } catch (error) {
    if (isRulesError(error)) throw error;
    reject('This is not a workbook that can be read: save it again as .xlsx or CSV');
  }
}
