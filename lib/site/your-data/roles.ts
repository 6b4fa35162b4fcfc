import type { ColumnOption } from '../../data/options.js';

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
