//! Limits on wrong codes, a game's or a club's.

use fanorona_protocol::{Cause, Refused};

use super::Session;

pub(super) fn bad_code() -> Refused {
    Refused::new(Cause::BadCode, "that code is wrong, used or expired")
}

impl Session {
    pub(super) fn take_guess(&mut self) -> Result<(), Refused> {
        let rate = self.node.limiter.limits().wrong_codes_per_socket;
        self.wrong_codes.take(rate, self.node.time.date(), Cause::TooManyGuesses, "wrong codes")?;
        self.visitor.may_guess().inspect_err(|_| self.wrong_codes.give_back(rate))
    }

    /// Only a wrong code stays counted.
    pub(super) fn settle_guess<T>(&mut self, answer: Result<T, Refused>) -> Result<T, Refused> {
        if !answer.as_ref().is_err_and(|refused| refused.cause == Cause::BadCode) {
            self.wrong_codes.give_back(self.node.limiter.limits().wrong_codes_per_socket);
            self.visitor.refund_guess();
        }
        answer
    }
}
