import { strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export function cellXml(address, value) {
  if (value === null) return '';
  if (Array.isArray(value)) return `<c r="${address}" s="${value[1]}"><v>${value[0]}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml(rows, after) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cellXml(`${'ABCDEF'[column]}${row + 1}`, value)).join('')}</row>`;
  return `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData>${after}</worksheet>`;
}

function stylesXml(formats) {
  const each = (xml) => formats.map((format, index) => xml(164 + index, format.replaceAll('"', '&quot;'))).join('');
  const codes = each((id, code) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`);
  const styles = each((id) => `<xf numFmtId="${id}"/>`);
  return `<styleSheet><numFmts>${codes}</numFmts><cellXfs><xf numFmtId="0"/>${styles}</cellXfs></styleSheet>`;
}

/**
 * The bytes of a small `.xlsx` file. Each sheet, by name, is a list of rows or their XML. A cell `[value, 1]` has the
 * first of `formats`.
 */
export function workbook(sheets, { formats = [], merges = [], folder = 'xl' } = {}) {
  const each = (xml) => Object.keys(sheets).map(xml).join('');
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  const merged = `<mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
  const parts = {
    [`${folder}/workbook.xml`]: `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each(
      (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`,
    )}</sheets></workbook>`,
    [`${folder}/_rels/workbook.xml.rels`]: `<Relationships>${link('s', 'styles', 'styles.xml')}${each((_, index) =>
      link(`r${index}`, 'worksheet', `worksheets/${index}.xml`),
    )}</Relationships>`,
    [`${folder}/styles.xml`]: stylesXml(formats),
    ...(folder !== 'xl' && {
      '_rels/.rels': `<Relationships>${link('book', 'officeDocument', `${folder}/workbook.xml`)}</Relationships>`,
    }),
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [`${folder}/worksheets/${index}.xml`, sheetXml(rows, merged)]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}
