import { listen, listenerFor } from '../../dist/http/server.js';

// Forked with the address of a built function, which it serves on loopback for as long as its parent stays.
const { default: built } = await import(process.argv[2]);
const { url, close } = await listen(listenerFor(built.fetch), 0);
process.once('disconnect', close).send(url);
