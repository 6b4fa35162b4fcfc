import type { NetworkInterfaceInfo } from 'node:os';

/** What `serve --host` tells the room: an address on each network, in the short form that a phone can type. */
export function roomNotice(networks: NodeJS.Dict<NetworkInterfaceInfo[]>, port: string): string {
  const lines = Object.entries(networks).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => `  http://${address}${port && `:${port}`}/  (${name})\n`),
  );
  if (lines.length === 0)
    return 'This machine is on no network, so no phone can reach it. Join one, and start again.\n';
  return `Anyone on the same network can open it too, with no password:\n${lines.join('')}`;
}
