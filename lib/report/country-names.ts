interface Named {
  name: string;
  code: string;
}

/** By code: what people call a country, where its publisher has another name for it. */
const OTHER_NAMES: Record<string, string[]> = {
  ARE: ['UAE'],
  BIH: ['Bosnia'],
  CIV: ['Ivory Coast'],
  COD: ['Democratic Republic of the Congo', 'Democratic Republic of Congo', 'DR Congo', 'DRC', 'Congo-Kinshasa'],
  COG: ['Republic of the Congo', 'Republic of Congo', 'Congo-Brazzaville'],
  CPV: ['Cape Verde'],
  CZE: ['Czechia', 'Czech Republic'],
  EGY: ['Egypt'],
  FSM: ['Micronesia'],
  GBR: ['UK', 'Britain', 'Great Britain'],
  GMB: ['Gambia'],
  IRN: ['Iran'],
  KGZ: ['Kyrgyzstan'],
  KOR: ['South Korea', 'Korea', 'Republic of Korea'],
  LAO: ['Laos'],
  LCA: ['Saint Lucia'],
  MMR: ['Burma'],
  PSE: ['Palestine'],
  RUS: ['Russia'],
  SVK: ['Slovak Republic'],
  SWZ: ['Swaziland'],
  SYR: ['Syria'],
  TLS: ['East Timor'],
  TUR: ['Turkey'],
  USA: ['US', 'United States of America'],
  VEN: ['Venezuela'],
  YEM: ['Yemen'],
};

const MOST_LIKE = 4;

/** Without case, accents, spaces or marks, so that "Côte d’Ivoire" and "Vietnam" are found. */
function plain(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/^\s*the /, '')
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\d]/gu, '');
}

function namesOf({ name, code }: Named): string[] {
  return [name, code, ...(OTHER_NAMES[code] ?? [])].map(plain);
}

export function countryCalled<Country extends Named>(name: string, countries: Country[]): Country | undefined {
  const typed = plain(name);
  return countries.find((country) => namesOf(country).includes(typed));
}

/** Cuts a typed list at its commas, but not inside a name such as "Korea, Rep.". */
export function namesIn(list: string, countries: Named[]): string[] {
  const names: string[] = [];
  for (const part of list.split(',').filter((part) => part.trim() !== '')) {
    const joined = `${names.at(-1)},${part}`;
    if (names.length > 0 && countryCalled(joined, countries)) names[names.length - 1] = joined;
    else names.push(part.trim());
  }
  return names.length > 0 ? names : [list];
}

/** To offer, and never to choose: those whose name holds what was typed, or else begins as it does. */
export function countriesLike<Country extends Named>(name: string, countries: Country[]): Country[] {
  const typed = plain(name);
  const those = (test: (name: string) => boolean): Country[] => countries.filter((each) => namesOf(each).some(test));
  const holding = typed.length > 3 ? those((name) => name.includes(typed)) : [];
  const like = holding.length > 0 ? holding : those((name) => name.startsWith(typed.slice(0, 3)));
  return like.length > MOST_LIKE ? [] : like;
}
