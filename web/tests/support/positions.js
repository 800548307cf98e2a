/** White takes d2 by b2-c2, and may go on to take c4 by c2-c3. */
export const CHAIN = "8B/2B6/9/1W1B5/9 w";
/** a1-b1 takes Black's last stone. */
export const WIN_IN_ONE = "9/9/9/9/W1B6 w";
