export const FONT = { family: 'Arial, Helvetica, Liberation Sans, sans-serif', size: 12, color: '#222222' };
export const TITLE_SIZE = 16;
export const MUTED = '#555555';
export const FAINT = '#b4b4b4';
export const GRID = '#e8e8e8';

/** Okabe and Ito's colour-blind safe palette, without its yellow, which is too pale for a line. */
export const PALETTE = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];

/** Past the palette, colours come round again with another dash and marker. */
export function lookOf(index: number): { color: string; dash: string; symbol: string } {
  const lap = Math.floor(index / PALETTE.length);
  return {
    color: PALETTE[index % PALETTE.length],
    dash: ['solid', 'dashdot', 'dot', 'longdash'][lap % 4],
    symbol: ['circle', 'square', 'diamond', 'triangle-up'][index % 4],
  };
}

export function translucent(color: string, opacity = 0.18): string {
  const channels = [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
  return `rgba(${channels.join(',')},${opacity})`;
}
