import { needsNode } from '../input/needs-node.js';
import type * as node from './load-table.js';

export const loadTable: typeof node.loadTable = async () => needsNode('loadTable');
