import { GRID, MUTED, PALETTE, translucent } from '../../charts/drawing/style.js';
import type { LorenzCurve } from '../../inequality/lorenz.js';

const SIDE = 240;
const TICKS = [0, 25, 50, 75, 100];

/** A Lorenz curve of amounts with no debts. It is plain SVG, so that the front page shows it before any script runs. */
export function lorenzSvg(curve: LorenzCurve, alt: string): string {
  const points = curve.map(([people, wealth]) => `${(people * SIDE).toFixed(1)},${((1 - wealth) * SIDE).toFixed(1)}`);
  const ticks = TICKS.map((percent) => {
    const at = (percent * SIDE) / 100;
    return `<path d="M${at} 0V${SIDE}M0 ${at}H${SIDE}" stroke="${GRID}"/>
<text x="${at}" y="${SIDE + 15}">${percent}%</text><text x="-5" y="${SIDE - at + 4}" text-anchor="end">${percent}%</text>`;
  });
  return `<svg viewBox="-52 -8 ${SIDE + 70} ${SIDE + 44}" role="img" aria-label="${alt}" font-size="11" text-anchor="middle">
${ticks.join('')}
<polygon points="${points.join(' ')}" fill="${translucent(PALETTE[0])}"/>
<path d="M0 ${SIDE}L${SIDE} 0" stroke="${MUTED}" stroke-dasharray="5 4"/>
<polyline points="${points.join(' ')}" fill="none" stroke="${PALETTE[0]}" stroke-width="2.5" stroke-linejoin="round"/>
<text transform="translate(${SIDE / 2 - 6} ${SIDE / 2 - 6}) rotate(-45)" fill="${MUTED}">All equal</text>
<text x="${SIDE / 2}" y="${SIDE + 31}">Share of players, poorest first</text>
<text transform="translate(-41 ${SIDE / 2}) rotate(-90)">Share of all wealth</text>
</svg>`;
}
