import { expect, it } from 'vitest';
import { markdown } from '../support/notebooks.js';
import { rendered, showing, wholePage } from './rendered.js';

const tex = String.raw;
/** The symbols of each formula on the page, from its MathML. */
const formulas = (html) => [...html.matchAll(/<math.*?<\/math>/gs)].map(([math]) => math.replace(/<[^>]*>/g, ''));
const inMarkdown = (...sources) => formulas(rendered(...sources.map((source) => markdown(source))));

it.each([
  ['$a_1 * b_2 * c$', ['a1&#x2217;b2&#x2217;c']],
  ['$ x $ and $2$nd', ['x', '2']],
  ['$a<b$, $c>d$', ['a&lt;b', 'c&gt;d']],
  ['So\n$$\nx\n=\ny\n$$\nhere', ['x=y']],
  [tex`\\(x\\) and \\[y\\]`, ['x', 'y']],
  [`${tex`\begin{equation}d = g \end{equation}`} <br>\nThen text.`, ['d=g']],
  [tex`\begin{eqnarray} a &=& b \\ c &=& d \end{eqnarray}`, ['a=bc=d']],
  [tex`\begin{array}{c} \begin{array}{c} a \end{array} b \end{array}`, ['ab']],
  [tex`<div align="center">$x$ and \(y\)</div>`, ['x', 'y']],
  ['| a |\n|---|\n| $|x|$ |', ['|x|']],
  ['> $$\n> x\n> $$', ['x']],
  [tex`$\text{a$x$}$`, ['ax']],
  [tex`$\require{cancel}\cancel{x} {\rm d} \boldsymbol{y}$`, ['xdy']],
  ['It costs $5, and $x$ is left.', ['x']],
  ['`$` and $x$', ['x']],
  ['US$5, or CA$ 7. Then $x$ is left.', ['x']],
  ['It costs 5$, and $x$ is left. Of $5, $(y)$ is left.', ['x', '(y)']],
  ['| a |\n|---|\n|$1 + 2 $|', ['1+2']],
  [tex`US$5, or about CA$ 7. From \\$100 to \$200, $x$.`, ['x']],
  [tex`$$a \\$$`, ['a']],
  ['In US$, with $x$ left', ['x']],
  ['$2 pi r + 3$', ['2pir+3']],
  ['Pay 5$ for _one_ or 6$ for two, and $x$.', ['x']],
  ['US$5 for _one_, or CA$ 7. Then $x$.', ['x']],
  ['costs $100, where "$n$" is', ['n']],
  ['$5 each ($n$ of them), $5/$n$, $5: **$n$**', ['n', 'n', 'n']],
  ['$ xy $, $ all rent = 2 n $, $2 pi r$, aged $65+$ or $x$2', ['xy', 'allrent=2n', '2pir', '65+', 'x']],
  ['CO$_2$ 400, and 2$n$ 7 times', ['2', 'n']],
  ['$2 N$ 7 times, $2 + CA$ 7 times, $ 2 + 2 $ 4 times', ['2N', '2+CA', '2+2']],
  ['$3 n log n$ 5 times, and $2 log N$', ['3nlogn', '2logN']],
  ['$1, 2, N$ 5 times, and $AB$ or $CA$', ['1,2,N', 'AB', 'CA']],
  [tex`$5 \text{ or } N$ 7 times`, ['5&#xA0;or&#xA0;N']],
  [tex`\\$a and $x$`, ['x']],
])('typesets %j', (source, expected) => {
  expect(inMarkdown(source)).toEqual(expected);
});

it.each([
  ['From $100 to $200, or \\$5.', 'From $100 to $200, or $5.'],
  ...[
    '5$ or 6$',
    '5 $ or 6 $',
    'Costs US$5, or about CA$ 7.',
    'US$ 5 = CA$ 7',
    'R$ 5 or A$ 7',
    '$5 or $ 7',
    '$ 5 or $ 7',
    '$ 5, $ 7 and $ 8–$ 9',
    '$.50 to $.75',
    'From $-5 to $−3',
    'In US$ or CA$',
    '$5 (in US$)',
    'Cash ($) and rent ($)',
    'a $100 stake, in $ terms',
    'From $100 (top_1) to $ 200',
    'Costs US$5 (player_1), or about CA$ 7.',
    '$ 1,500 each; $ 200 a lap',
    'Costs $5 or 7$.',
    'cash in $, rent in $.',
    'Prices in $ rise, and rents in $ fall.',
    '$5 + $ 7',
    '$5/CA$ 7',
    '5$, 6$',
  ].map((prices) => [prices, prices]),
  ['**$5** or **$ 7**', '<strong>$ 7</strong>'],
  [tex`From \\$100 to \\$200`, 'From $100 to $200'],
  ['\\$a\\$', '$a$'],
  ['`$a$`', '<code>$a$</code>'],
  ['```\n$a<b$\n```', '$a&lt;b$'],
  ['    $a<b$', '$a&lt;b$'],
  ['One $\n\nand another $', 'One $'],
  ['<span class="tex2jax_ignore">$a$</span>', '$a$'],
  ['[a](https://example.com/$a$)', 'href="https://example.com/$a$"'],
])('leaves %j as text', (source, expected) => {
  const html = rendered(markdown(source));
  expect([formulas(html), html]).toEqual([[], expect.stringContaining(expected)]);
});

it('typesets outputs, but not a table that asks to be left alone', () => {
  const outputs = [
    { 'text/markdown': '$a$' },
    { 'text/latex': tex`$\displaystyle b$` },
    { 'text/html': '<table><tr><td>$c$</td></tr></table>' },
    { 'text/html': '<table class="mathjax_ignore"><tr><td>$d$</td></tr></table>' },
  ];
  expect(formulas(rendered(...outputs.map(showing)))).toEqual(['a', 'b', 'c']);
});

it('resolves references, before and after their labels', () => {
  const [first, second] = [tex`\begin{equation}G \label{gini}\end{equation}`, tex`$$T \label{theil}$$`];
  expect(inMarkdown(tex`\eqref{theil}`, first, second, tex`$\ref{gini}$`)).toEqual(['(2)', '(1)G', '(2)T', '1']);
  expect(inMarkdown(tex`\begin{equation}G\end{equation}`)).toEqual(['G']);
});

it("keeps macros for later cells, even a removed cell's, but not for another notebook", () => {
  const definition = tex`$\newcommand{\wealth}{w}\newcommand{\unused}{secret}$`;
  expect(inMarkdown(definition, tex`$\wealth$`)).toEqual(['', 'w']);
  const page = wholePage(markdown(definition, { metadata: { tags: ['remove-cell'] } }), markdown(tex`$\wealth$`));
  expect([formulas(page), page.includes('secret')]).toEqual([['w'], false]);
  expect(inMarkdown(tex`$\wealth$`)).toEqual([tex`\wealth`]);
});

it('draws rarer letters on every page that has them', () => {
  for (const _ of [1, 2]) expect(rendered(markdown(tex`$\mathfrak{g}$`))).toMatch(/<path id="[^"]*-1D524" d="M/);
});

it('shows a faulty formula with its fault, and goes on', () => {
  const html = rendered(markdown(tex`$\frac{1}{2$ and $y$`), markdown(tex`$\def\a{\a}\a$ $z$`));
  expect(html).toContain(tex`<code>\frac{1}{2</code>`);
  expect(formulas(html)).toEqual([expect.stringContaining('brace'), 'y', expect.stringContaining('macro'), 'z']);
});

it('lets no formula carry a script or a request', () => {
  const html = rendered(markdown(tex`$\href{javascript:go()}{a} \style{background:url(x)}{b} \text{<img src=x>}$`));
  expect(html).not.toMatch(/javascript:|url\(x|<img/);
});

it('gives a title its price without the backslashes', () => {
  expect(wholePage(markdown(tex`# From \\$100 to \\$200`))).toContain('<title>From $100 to $200<');
});
