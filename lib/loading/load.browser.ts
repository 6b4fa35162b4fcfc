import { needsNode } from '../input/needs-node.js';
import type * as node from './load.js';

export const loadModel: typeof node.loadModel = async () => needsNode('loadModel');
export const loadStrategy: typeof node.loadStrategy = async () => needsNode('loadStrategy');
export const loadStatistics: typeof node.loadStatistics = async () => needsNode('loadStatistics');
