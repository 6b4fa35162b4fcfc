import type { Kernel } from './kernel.js';
import type { Model } from './model.js';
import { ringKernel } from './ring/kernel/ring-kernel.js';
import { ring } from './ring/model.js';

// Kept apart from the models, so that a page or an endpoint that plays single games carries no WebAssembly.
const KERNELS = new Map<object, Kernel<object>>([[ring, ringKernel]]);

export function kernelOf(model: Model): Kernel<object> | undefined {
  return KERNELS.get(model);
}
