//! The one interface to proof. The rules choose the prover, and moves, hints, analysis and review ask it the same
//! questions.

use fastrand::Rng;

use super::{Cancelled, Fate, Host, Verdict, exact, popout};
use crate::game::{Move, Position};
use crate::solver::popout::PopOutProver;
use crate::solver::{Board, Solver};

/// In the page no thought is long enough to fill more.
const MOST_TABLE_BYTES: usize = if cfg!(target_arch = "wasm32") { 16 << 20 } else { 64 << 20 };
/// The solver's table: the first of these that can be had.
const TABLE_BYTES: [usize; 3] = [MOST_TABLE_BYTES, 8 << 20, 1 << 20];
const POPOUT_TABLE_BYTES: usize = 8 << 20;
/// With more empty cells than this, the solver would not finish in the time that a move has.
const SOLVABLE_CELLS: i32 = 44;

/// The provers' memories. Each is allocated when it is first used.
#[derive(Default)]
pub(crate) struct Provers {
    solver: Option<Solver>,
    popout: Option<PopOutProver>,
}

pub(crate) struct Prover<'a> {
    position: &'a Position,
    method: Method<'a>,
}

enum Method<'a> {
    /// It finds every score, given time.
    Exact(&'a mut Solver, Board),
    /// It finds only wins and losses, and not always the quickest.
    PopOut(&'a mut PopOutProver),
}

/// A move, and what is certain to follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub step: Move,
    pub verdict: Verdict,
    /// Whether no move is better. Otherwise it wins, but another may win sooner.
    pub is_best: bool,
}

/// What is proven of a move that was played, and of the others.
#[derive(Clone, Debug, Default)]
pub(crate) struct Comparison {
    pub verdicts: Vec<(Move, Verdict)>,
    /// Whether they include the played move's and the best one's.
    pub is_enough: bool,
    /// The best move's, if only that is known. It limits what the others can be worth.
    pub ceiling: Option<Verdict>,
}

impl Provers {
    /// The solver and the position in its terms, if it can be used here.
    pub fn solver_for(&mut self, position: &Position) -> Option<(&mut Solver, Board)> {
        let board = exact::solver_board(position).ok()?;
        if self.solver.is_none() {
            self.solver = TABLE_BYTES.into_iter().find_map(|bytes| Solver::new(bytes).ok());
        }
        Some((self.solver.as_mut()?, board))
    }

    /// `None` where nothing can be proven but by looking to the end.
    pub fn choose<'a>(&'a mut self, position: &'a Position) -> Option<Prover<'a>> {
        let method = if popout::takes(position) {
            if self.popout.is_none() {
                self.popout = PopOutProver::new(POPOUT_TABLE_BYTES).ok();
            }
            Method::PopOut(self.popout.as_mut()?)
        } else {
            let (solver, board) = self.solver_for(position)?;
            Method::Exact(solver, board)
        };
        Some(Prover { position, method })
    }

    pub fn forget(&mut self) {
        if let Some(solver) = &mut self.solver {
            solver.clear();
        }
        if let Some(prover) = &mut self.popout {
            prover.clear();
        }
    }
}

impl Prover<'_> {
    pub fn nodes(&self) -> u64 {
        match &self.method {
            Method::Exact(solver, _) => solver.nodes(),
            Method::PopOut(prover) => prover.nodes,
        }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Exact(..))
    }

    /// Whether a book makes the proof of the best move quick.
    pub fn is_quick(&self, host: &impl Host) -> bool {
        let Method::Exact(_, board) = &self.method else { return false };
        exact::book(self.position, host)
            .is_some_and(|book| !book.is_strategy() || book.score(board).is_some())
    }

    /// Whether it is likely to settle every move, given some seconds.
    pub fn is_within_reach(&self) -> bool {
        self.is_exact() && self.share_of_time() > 0.0
    }

    /// The share of a move's time that it deserves, before the search that can only estimate.
    pub fn share_of_time(&self) -> f64 {
        match &self.method {
            // Perfect play on the standard board is promised, whatever the clock.
            Method::Exact(_, board) if board.is_standard() => f64::INFINITY,
            Method::Exact(..) if exact::is_mastered(self.position) => 0.9,
            Method::Exact(_, board) if board.empty_cells() <= SOLVABLE_CELLS => 0.5,
            Method::Exact(..) => 0.0,
            Method::PopOut(_) => 0.25,
        }
    }

    pub async fn best_move(
        &mut self,
        deadline: f64,
        random: &mut Rng,
        host: &impl Host,
    ) -> Result<Option<Proof>, Cancelled> {
        match &mut self.method {
            Method::Exact(solver, board) => {
                let best =
                    exact::ask(solver, board, deadline, host, |solver| solver.best_column(board)).await?;
                let Some((score, best)) = best else {
                    return Ok(exact::winning_column(solver, board).map(|(least, column)| Proof {
                        step: Move::drop(column),
                        verdict: Verdict::at_most(exact::fate(board, least)),
                        is_best: false,
                    }));
                };
                let column = if score < 0 && board.is_standard() {
                    exact::any_longest_defence(solver, board, score, random, host).await?.unwrap_or(best)
                } else {
                    let book = exact::book(self.position, host);
                    exact::trickiest_column(solver, board, score, best, book.as_deref(), random)
                };
                Ok(Some(Proof {
                    step: Move::drop(column),
                    verdict: exact::verdict(board, score),
                    is_best: true,
                }))
            }
            Method::PopOut(prover) => {
                let win = popout::prove_win(prover, self.position, deadline, host).await?;
                let at_once = Verdict::Proven(Fate::Wins(1));
                Ok(win.map(|(step, verdict)| Proof { step, verdict, is_best: verdict == at_once }))
            }
        }
    }

    /// A move that no other is better than, if the solver finds one by `deadline`.
    pub async fn exact_best(
        &mut self,
        deadline: f64,
        host: &impl Host,
    ) -> Result<Option<(Move, Verdict)>, Cancelled> {
        let Method::Exact(solver, board) = &mut self.method else { return Ok(None) };
        let best = exact::ask(solver, board, deadline, host, |solver| solver.best_column(board)).await?;
        Ok(best.map(|(score, column)| (Move::drop(column), exact::verdict(board, score))))
    }

    /// Tells `found` each verdict on one of `moves` that it proves by `deadline`, and says whether all are settled. A bound
    /// may be followed by a sharper one.
    pub async fn judge_moves(
        &mut self,
        moves: Vec<Move>,
        deadline: f64,
        host: &impl Host,
        found: &mut impl FnMut(Move, Verdict),
    ) -> Result<bool, Cancelled> {
        match &mut self.method {
            Method::Exact(solver, board) => {
                solver.set_books(exact::books(board, host));
                // One slow column must not hide what needs no search.
                let mut columns = solver.columns_known_first(board);
                columns.retain(|&column| moves.contains(&Move::drop(column)));
                for column in columns {
                    let question = |solver: &mut Solver| solver.column_score(board, column);
                    let Some(score) = exact::ask(solver, board, deadline, host, question).await? else {
                        return Ok(false);
                    };
                    found(Move::drop(column), exact::verdict(board, score));
                }
                Ok(true)
            }
            Method::PopOut(prover) => {
                popout::judge_moves(prover, self.position, moves, deadline, host, found).await
            }
        }
    }

    pub async fn compare(
        &mut self,
        step: Move,
        deadline: f64,
        host: &impl Host,
    ) -> Result<Comparison, Cancelled> {
        if let Method::Exact(solver, board) = &mut self.method {
            let judge = |solver: &mut _| exact::judge_column(solver, board, step.column);
            let Some((played, (best, column))) = exact::ask(solver, board, deadline, host, judge).await?
            else {
                // A book may have the best move, and not the one that was played.
                let best = self.exact_best(host.now(), host).await?;
                let ceiling = best.map(|(_, verdict)| verdict);
                return Ok(Comparison { verdicts: best.into_iter().collect(), is_enough: false, ceiling });
            };
            let best = (Move::drop(column), exact::verdict(board, best));
            return Ok(Comparison {
                verdicts: vec![best, (step, exact::verdict(board, played))],
                is_enough: true,
                ceiling: None,
            });
        }
        let halfway = host.now().midpoint(deadline);
        let win = self.best_move(halfway, &mut Rng::with_seed(0), host).await?;
        let mut verdicts: Vec<_> = win.iter().map(|win| (win.step, win.verdict)).collect();
        // A loss that was looked for after the played move alone would be blamed on that move.
        let mut moves: Vec<Move> = self.position.legal_moves().collect();
        moves.retain(|&other| win.is_none_or(|win| other == step && other != win.step));
        let mut found = |judged, verdict| {
            verdicts.retain(|&(other, _)| other != judged);
            verdicts.push((judged, verdict));
        };
        self.judge_moves(moves.clone(), deadline, host, &mut found).await?;
        let is_enough = moves.iter().all(|&asked| verdicts.iter().any(|&(other, _)| other == asked));
        Ok(Comparison { verdicts, is_enough, ceiling: None })
    }

    /// Best play for both to the end of the game.
    pub async fn line(&mut self, deadline: f64, host: &impl Host) -> Result<Option<Vec<Move>>, Cancelled> {
        let Method::Exact(solver, board) = &mut self.method else { return Ok(None) };
        exact::ask(solver, board, deadline, host, |solver| exact::best_line(solver, board)).await
    }

    /// Proves the answer to each of the mover's moves, which it then remembers.
    pub async fn ponder(&mut self, deadline: f64, host: &impl Host) -> Result<(), Cancelled> {
        let Method::Exact(solver, board) = &mut self.method else { return Ok(()) };
        for child in board.columns().into_iter().filter_map(|column| board.after(column)) {
            exact::ask(solver, &child, deadline, host, |solver| solver.best_column(&child)).await?;
        }
        Ok(())
    }
}
