import { createRequire } from 'node:module';

/** It has Arial's widths, and comes with the package, since a server may have no fonts at all. */
export const OWN_FONT = 'Arimo';

export const OWN_FONT_FILES: string[] = ['400Regular', '400Regular_Italic', '700Bold', '700Bold_Italic'].map((face) =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/arimo/${face}/Arimo_${face}.ttf`),
);
