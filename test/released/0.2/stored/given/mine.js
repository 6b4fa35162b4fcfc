export const first = ({ wealth }) => wealth[0];
export const roundStatistics = ({ wealth, wealthAt }) => wealth[1] - wealthAt(2)[1];
