// Prints each multicast DNS packet on this computer's network, as a line of JSON text.
import { createSocket } from 'node:dgram';

const socket = createSocket({ type: 'udp4', reuseAddr: true });
socket.on('message', (packet) => console.log(JSON.stringify(packet.toString('latin1'))));
socket.bind(5353, () => {
  socket.addMembership('224.0.0.251');
  console.log('ready');
});
process.stdin.resume().on('end', () => process.exit());
