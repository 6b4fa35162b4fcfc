import { strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export function cellXml(address, value) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml(rows) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cellXml(`${'ABCDEF'[column]}${row + 1}`, value)).join('')}</row>`;
  return `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`;
}

/** The bytes of a small `.xlsx` file. Each sheet, by name, is a list of rows or their XML. */
export function workbook(sheets) {
  const each = (xml) => Object.keys(sheets).map(xml).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each(
      (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      (_, index) => `<Relationship Id="r${index}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/${index}.xml"/>`,
    )}</Relationships>`,
    ...Object.fromEntries(Object.values(sheets).map((rows, index) => [`xl/worksheets/${index}.xml`, sheetXml(rows)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}
