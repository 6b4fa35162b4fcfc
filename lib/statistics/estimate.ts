export type Interval = [low: number, high: number];

/** A mean over games. Games where the value is undefined are skipped, which `n` shows. */
export interface Estimate {
  n: number;
  /** Null when `n` is 0. */
  mean: number | null;
  /** The standard error of the mean. Null when `n` is under 2. The standard deviation is `se * Math.sqrt(n)`. */
  se: number | null;
  /** Student's 95% interval for the mean. */
  ci95: Interval | null;
}

/** `p2_5` and `p97_5` hold the middle 95% of games. Each is within 0.1% of the sample's own; `min` and `max` are exact. */
export type Quantiles = Record<'min' | 'p2_5' | 'p25' | 'p50' | 'p75' | 'p97_5' | 'max', number>;

/** A mean, and how single games spread around it. */
export interface Summary extends Estimate {
  quantiles: Quantiles | null;
}

/** A share of all games. */
export interface Share {
  share: number;
  /** Wilson's 95% interval. */
  ci95: Interval;
}
