import type { ColumnOption } from '../../data/options.js';
import type { ColumnView } from '../../data/view.js';

/** What a column can hold, in the page's words. */
export const COLUMN_ROLES: Record<ColumnOption, { label: string; hint: string }> = {
  column: { label: 'Amounts', hint: 'What each person has.' },
  by: { label: 'Groups', hint: 'Such as the table that each sat at.' },
  weights: { label: 'Weights', hint: 'How many people each row stands for.' },
  rounds: { label: 'Rounds of each group', hint: 'If they played for different lengths.' },
  before: { label: 'Earlier amounts', hint: 'To see who stays rich.' },
  clusters: { label: 'Clusters', hint: 'What a survey sampled whole, such as households.' },
  strata: { label: 'Strata', hint: 'What a survey sampled separately, such as regions.' },
};

const OTHER_LABELS = { where: 'Picks the rows', names: 'Names', unused: 'Not used', 'in doubt': 'In doubt' };

export function labelOf(role: ColumnView['role']): string {
  return COLUMN_ROLES[role as ColumnOption]?.label ?? OTHER_LABELS[role as keyof typeof OTHER_LABELS];
}
