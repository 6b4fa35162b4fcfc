export { playSlice, startBatch, TURNS } from './batch';
export { GINI, LORENZ, MAX_OVER_MEAN, measureRecords, TOTALS } from './measures';
export { COLUMNS, ENDINGS, ROUNDS, WEALTH } from './records';
export * from './settings';
