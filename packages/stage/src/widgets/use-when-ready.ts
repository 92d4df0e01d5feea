import { useEffect, useState } from "preact/hooks";

/** Gives a way to ask for `act`, which waits until `isReady`: Enter may come before the answer to a search's last letter. */
export function useWhenReady(isReady: boolean, act: () => void): () => void {
  const [isAsked, setAsked] = useState(false);
  useEffect(() => {
    if (!isAsked || !isReady) return;
    setAsked(false);
    act();
  }, [isAsked, isReady]);
  return () => setAsked(true);
}
