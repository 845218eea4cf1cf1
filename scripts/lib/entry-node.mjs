/**
 * The switch that keeps a test's or a benchmark's launch off the public DHT.
 * @param {string} [node] by default, a loopback port where no DHT node answers
 * @returns {string}
 */
export const entryNodeArg = (node = '127.0.0.1:9') => `--dht-bootstrap=${node}`;
