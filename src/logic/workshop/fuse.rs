//! Fusing: three spare fragments become one of a shape the player picks.

use super::{MAX_SIZE, Owned, Rarity, Refusal, Workshop};
use crate::logic::chips::{Shape, Stats};
use crate::logic::order::Order;

pub const FUSE_INPUTS: usize = 3;

impl Workshop {
    /// Not before the first craft, which needs the first three fragments as they are.
    pub fn can_fuse(&self) -> bool {
        self.packings[0].crafted && self.spare_count() >= FUSE_INPUTS
    }

    /// The most cells that fusing `inputs` can give. `None` unless they are three different spares.
    pub fn fusable_size(&self, inputs: &[usize]) -> Option<usize> {
        let spare = self.spares();
        let &[a, b, c] = inputs else { return None };
        let are_spare = inputs.iter().all(|&index| spare.get(index) == Some(&true));
        (are_spare && a != b && b != c && a != c)
            .then(|| inputs.iter().map(|&index| self.stock[index].shape.size()).sum::<usize>().min(MAX_SIZE))
    }

    /// What fusing would make: the middle rarity of the three, and their two strongest stats in proportion,
    /// cut down to what a fragment of that size and rarity can carry.
    pub fn fusion(&self, inputs: &[usize], shape: Shape) -> Result<Owned, Refusal> {
        if shape.size() > self.fusable_size(inputs).ok_or(Refusal::NotThreeSpares)? {
            return Err(Refusal::ShapeTooLarge);
        }
        if shape.size() == 1 {
            return Ok(Owned::FILLER);
        }
        let mut rarities: Vec<Rarity> = inputs.iter().map(|&index| self.stock[index].rarity).collect();
        rarities.order();
        let mut pooled: Stats = inputs.iter().map(|&index| self.stock[index].stats).sum();
        for &weak in &pooled.ranked()[2..] {
            pooled.0[weak as usize] = 0;
        }
        let points = pooled.total().min(shape.size() as u32 * rarities[1].points_per_cell());
        let stats = Stats(pooled.0.map(|share| share * points / pooled.total().max(1)));
        Ok(Owned { shape, rarity: rarities[1], stats })
    }

    /// Fuses for good: the undo history is cleared.
    pub fn fuse(&mut self, inputs: &[usize], shape: Shape) -> Result<Owned, Refusal> {
        let fused = self.fusion(inputs, shape)?;
        self.undo = None;
        for packing in &mut self.packings {
            if packing.last_full.iter().any(|placement| inputs.contains(&placement.entry)) {
                packing.last_full.clear();
            }
            for placement in packing.placed.iter_mut().chain(&mut packing.last_full) {
                placement.entry -= inputs.iter().filter(|&&input| input < placement.entry).count();
            }
        }
        let kept = self.stock.iter().enumerate().filter(|(index, _)| !inputs.contains(index));
        self.stock = kept.map(|(_, &fragment)| fragment).chain([fused]).collect();
        Ok(fused)
    }
}
