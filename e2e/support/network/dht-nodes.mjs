// A private DHT: a node at each address given, or else a few on loopback. Prints its entry node.
import HyperDHT from 'hyperdht';
import createTestnet from 'hyperdht/testnet.js';

const PORT = 49737;

async function startOnLoopback() {
  const [{ host, port }] = (await createTestnet(4)).bootstrap;
  return `${host}:${port}`;
}

async function startAt([first, ...others]) {
  const entryNode = `${first}:${PORT}`;
  await HyperDHT.bootstrapper(PORT, first).fullyBootstrapped();
  const options = { bootstrap: [entryNode], ephemeral: false, firewalled: false };
  for (const host of others) await new HyperDHT({ ...options, host }).fullyBootstrapped();
  return entryNode;
}

process.stdin.resume().on('end', () => process.exit());
const hosts = process.argv.slice(2);
console.log(await (hosts.length > 0 ? startAt(hosts) : startOnLoopback()));
