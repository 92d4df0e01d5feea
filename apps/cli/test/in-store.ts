import { openStore } from "@turnlog/store/node";
import { savesIn } from "@turnlog/testing";

/** Works on a user's store from inside the test, which is quicker than starting the executable. */
export async function inStore(user, work) {
  const store = await openStore(user.store);
  try {
    return await work(savesIn(store));
  } finally {
    await store.close();
  }
}
