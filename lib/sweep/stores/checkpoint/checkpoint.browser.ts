import { needsNode } from '../../../input/needs-node.js';

export class Checkpoint {
  constructor() {
    needsNode('checkpoint');
  }
}
