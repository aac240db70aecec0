/** How a Client's call ended: "accepted", or such as "422 not_your_turn". */
export const refusal = (call) =>
  call.then(
    () => 'accepted',
    (error) => (error.status ? `${error.status} ${error.code}` : Promise.reject(error)),
  );
