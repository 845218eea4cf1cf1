/**
 * The switch that keeps a test's or a benchmark's launch off the public table.
 * @param {string} [node] by default, a loopback port where no table answers
 * @returns {string}
 */
export const entryNodeArg = (node = '127.0.0.1:9') => `--dht-bootstrap=${node}`;
