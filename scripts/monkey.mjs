// Usage: npm run test:monkey -- [--steps 5000] [--seed 1]
import { App } from '../e2e/support/app.ts';
import { runMonkey } from '../e2e/support/monkey.ts';
import { Namespace } from '../e2e/support/network/namespace.ts';
import { main } from './lib/process.mjs';
import { parseSeededRun } from './lib/seeded-run.mjs';

await main(async (args) => {
  const [most, seed] = parseSeededRun(args, 'steps', 5000);

  // The monkey can reach Create invitation.
  const namespace = await Namespace.createIfAllowed();
  const app = await App.create({ namespace });
  try {
    await app.launch();
    const { battle, ending, review } = await runMonkey(app, seed, ({ steps }) => {
      if (steps > 0 && steps % 500 === 0) console.log(`${steps} of ${most}`);
      return steps >= most;
    });
    console.log(
      `${most} steps from seed ${seed}, and no fault: ` +
        `${battle} in a battle, ${ending} at an ending and ${review} in a review.`,
    );
  } finally {
    await app.dispose();
    await namespace?.dispose();
  }
});
