/** No class played these games. */
export const EXAMPLE = {
  by: 'Table',
  rounds: '20',
  text: `An invented class, after 20 rounds
Table	Token	Wealth
Red	Hat	$2,940
Red	Boot	$1,410
Red	Dog	$2,120
Red	Car	$780
Blue	Hat	$1,860
Blue	Ship	$2,050
Blue	Iron	$1,690
Blue	Cat	$2,230
Green	Dog	$4,870
Green	Car	$310
Green	Boot	$1,150
`,
};
