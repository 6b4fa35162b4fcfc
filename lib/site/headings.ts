const HEADING = /<h([1-6]) id="([^"]+)">(.*?)<\/h\1>/gs;
const FEWEST_ENTRIES = 2;

/** Gives each heading below the title a link to itself, at an address of its own. May also list them, under the title. */
export function withHeadingLinks(body: string, hasContents: boolean): string {
  const taken = new Set<string>();
  const entries: string[] = [];
  const linked = body.replace(HEADING, (heading, level: string, name: string, content: string) => {
    // GitHub numbers repeated headings in the same way.
    let id = name;
    for (let repeat = 1; taken.has(id); repeat++) id = `${name}-${repeat}`;
    taken.add(id);
    if (level === '1' && taken.size === 1) return heading;
    const label = content.replace(/<\/?a\b[^>]*>|<span id="[^"]*"><\/span>|<img[^>]*>/g, '');
    if (Number(level) <= 3) entries.push(`<li class="level-${level}"><a href="#${id}">${label}</a></li>`);
    const anchor = `<a class="anchor" href="#${id}" aria-label="Link to this section"></a>`;
    return `<h${level} id="${id}">${content}${anchor}</h${level}>`;
  });
  if (!hasContents || entries.length < FEWEST_ENTRIES) return linked;
  const list = `<nav aria-label="Contents"><ul>${entries.join('')}</ul></nav>`;
  const contents = `<details id="contents"><summary>Contents</summary>${list}</details>`;
  const title = linked.match(/<h[1-6][ >].*?<\/h[1-6]>/s);
  const place = title?.[0].startsWith('<h1') ? Number(title.index) + title[0].length : 0;
  return linked.slice(0, place) + contents + linked.slice(place);
}
