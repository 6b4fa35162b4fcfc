/** Plotly's settings for every figure. Its share button would send the data to a cloud service. */
export const PLOT_CONFIG = {
  displaylogo: false,
  showSendToCloud: false,
  modeBarButtonsToRemove: ['select2d', 'lasso2d'],
};
