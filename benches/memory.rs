//! How large the heap and the save grow over many hours of random play.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gridforge::internals::app::tests::driver::{Driver, WIDE};
use gridforge::internals::app::tests::monkey::Monkey;
use gridforge::internals::save::tests::veteran;

/// Ten inputs a second, which is faster than any player.
const INPUTS_PER_HOUR: u32 = 36_000;

/// The number of bytes that are allocated now.
static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);

struct CountingAllocator;

// SAFETY: this allocator only counts bytes, and passes every call on to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP_BYTES.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

pub fn hours_of_play() {
    let mut monkey = Monkey::new(Driver::with_save(&veteran(), WIDE), 1);
    let mut peak_heap = 0;
    let mut peak_save = 0;
    for hour in 1..=16u32 {
        for _ in 0..INPUTS_PER_HOUR {
            monkey.step();
            monkey.game.canvas.take_patches();
            peak_heap = peak_heap.max(HEAP_BYTES.load(Relaxed));
            peak_save = peak_save.max(monkey.game.storage.files.borrow()["save.json"].len());
        }
        if hour.is_power_of_two() {
            println!(
                "by hour {hour}: heap at most {} KB, save at most {} KB",
                peak_heap / 1000,
                peak_save / 1000
            );
        }
    }
}
