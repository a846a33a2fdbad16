//! Fusing: three spare fragments become one of a shape the player picks.

use super::{MAX_SIZE, Owned, Rarity, Refusal, Workshop};
use crate::logic::chips::{Shape, Stats};
use crate::logic::order::Order;

pub const FUSE_INPUTS: usize = 3;

impl Workshop {
    /// Fusing is locked until the first craft, which needs the first three fragments as they are.
    pub fn can_fuse(&self) -> bool {
        self.has_crafted() && self.spare_count() >= FUSE_INPUTS
    }

    /// The most cells that fusing `inputs` can give. `None` unless they are three different spares.
    pub fn fusable_size(&self, inputs: &[usize]) -> Option<usize> {
        let spare = self.spares();
        let &[a, b, c] = inputs else { return None };
        let are_spare = inputs.iter().all(|&index| spare.get(index) == Some(&true));
        let are_distinct = a != b && b != c && a != c;
        if !are_spare || !are_distinct {
            return None;
        }
        let cells: usize = inputs.iter().map(|&index| self.stock[index].shape.size()).sum();
        Some(cells.min(MAX_SIZE))
    }

    /// What fusing would make: the middle rarity of the three, and their two strongest stats in proportion,
    /// cut down to what a fragment of that size and rarity can carry.
    pub fn fusion(&self, inputs: &[usize], shape: Shape) -> Result<Owned, Refusal> {
        let max_size = self.fusable_size(inputs).ok_or(Refusal::NotThreeSpares)?;
        if shape.size() > max_size {
            return Err(Refusal::ShapeTooLarge);
        }
        if shape.size() == 1 {
            return Ok(Owned::FILLER);
        }
        let mut rarities: Vec<Rarity> = inputs.iter().map(|&index| self.stock[index].rarity).collect();
        rarities.order();
        let rarity = rarities[1];
        let mut pooled: Stats = inputs.iter().map(|&index| self.stock[index].stats).sum();
        for &weak in &pooled.ranked()[2..] {
            pooled.0[weak as usize] = 0;
        }
        let points = pooled.total().min(shape.size() as u32 * rarity.points_per_cell());
        let stats = Stats(pooled.0.map(|share| share * points / pooled.total().max(1)));
        Ok(Owned { shape, rarity, stats })
    }

    /// Replaces the inputs with the fused fragment, which goes at the end of the stock. The undo history is
    /// cleared, because its steps refer to fragments by their place in the stock.
    pub fn fuse(&mut self, inputs: &[usize], shape: Shape) -> Result<Owned, Refusal> {
        let fused = self.fusion(inputs, shape)?;
        self.undo = None;
        for packing in &mut self.packings {
            if packing.last_full.iter().any(|placement| inputs.contains(&placement.entry)) {
                packing.last_full.clear();
            }
            // Removing the inputs shifts the later fragments down the stock.
            for placement in packing.placed.iter_mut().chain(&mut packing.last_full) {
                placement.entry -= inputs.iter().filter(|&&input| input < placement.entry).count();
            }
        }
        let mut stock = Vec::new();
        for (index, &fragment) in self.stock.iter().enumerate() {
            if !inputs.contains(&index) {
                stock.push(fragment);
            }
        }
        stock.push(fused);
        self.stock = stock;
        Ok(fused)
    }
}
