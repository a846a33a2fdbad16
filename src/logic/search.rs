//! Long computations that run a slice at a time, since the browser has no threads.
//!
//! A search is an ordinary `async fn` that reports its work to a [`Meter`]. The meter suspends it when
//! the slice is used up, so the compiler writes the code that resumes it. Work is counted, never timed:
//! the answer is the same however it is sliced, and on every machine.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// An amount of work. One unit costs about as much as trying one placement in the Chips solver.
pub type Work = u64;

pub const UNLIMITED: Work = Work::MAX;

/// The work that one call of [`Search::step`] aims for: a fraction of a millisecond.
pub const SLICE: Work = 4096;

/// Counts the work that a search has done. Clones share one count.
#[derive(Clone, Default)]
pub struct Meter {
    spent: Rc<Cell<Work>>,
    is_cut_short: Rc<Cell<bool>>,
}

impl Meter {
    pub fn spent(&self) -> Work {
        self.spent.get()
    }

    /// The reading at which `budget` more work will have been done.
    pub fn work_limit(&self, budget: Work) -> Work {
        self.spent().saturating_add(budget)
    }

    /// Whether the work limit has been reached or the search has been cut short. A search that always has a best
    /// answer so far asks this to know when to return it.
    pub fn has_reached(&self, work_limit: Work) -> bool {
        self.spent() >= work_limit || self.is_cut_short.get()
    }

    /// Counts `work`, and pauses if that ends a slice.
    pub async fn spend(&self, work: Work) {
        let before = self.spent();
        let after = before + work;
        self.spent.set(after);
        self.pause_if(before / SLICE != after / SLICE).await;
    }

    /// Pauses without counting any work. It follows a slow step that is not counted, such as building a table.
    pub async fn pause(&self) {
        self.pause_if(true).await;
    }

    fn pause_if(&self, mut must_pause: bool) -> impl Future<Output = ()> {
        // Returning `Pending` once hands control back to `Search::step`. The next step resumes from here.
        poll_fn(move |_| {
            if must_pause {
                must_pause = false;
                Poll::Pending
            } else {
                Poll::Ready(())
            }
        })
    }
}

/// A search in progress. Drop it to cancel it.
pub struct Search<T> {
    meter: Meter,
    /// `None` once the search has given its answer.
    task: Option<Pin<Box<dyn Future<Output = T>>>>,
}

impl<T> Search<T> {
    pub fn new(task: impl AsyncFnOnce(&Meter) -> T + 'static) -> Self {
        let meter = Meter::default();
        let shared = meter.clone();
        Search { meter, task: Some(Box::pin(async move { task(&shared).await })) }
    }

    /// Runs one slice. Gives the answer once, in the slice that finds it.
    pub fn step(&mut self) -> Option<T> {
        let task = self.task.as_mut()?;
        // The caller polls again whenever it has time, so nothing needs to be woken.
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(answer) = task.as_mut().poll(&mut context) else { return None };
        self.task = None;
        Some(answer)
    }

    pub fn spent(&self) -> Work {
        self.meter.spent()
    }

    /// Asks for the best answer so far. See [`Meter::has_reached`].
    pub fn cut_short(&self) {
        self.meter.is_cut_short.set(true);
    }
}

/// Runs a search to its end in one go.
#[cfg(any(test, feature = "internals"))]
pub fn finish<T>(task: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    let mut task = std::pin::pin!(task(&meter));
    loop {
        if let Poll::Ready(answer) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return answer;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_once_a_slice_and_answers_once() {
        let mut search = Search::new(async |meter| {
            for _ in 0..10 {
                meter.spend(SLICE / 4).await;
            }
            "done"
        });
        let answers = [search.step(), search.step(), search.step(), search.step()];
        assert_eq!(answers, [None, None, Some("done"), None]);
    }
}
