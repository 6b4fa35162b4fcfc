/** Where there is room, styles/around.css moves the contents into the margin. */
export const hasMargin: MediaQueryList = matchMedia('(min-width: 1260px)');
