//! Measures the effects and the music: their loudness, their length, and that they neither click nor repeat.

use super::*;
use crate::platform::SAMPLE_RATE;
use crate::ui::place::Place;

const ALL: [Sound; 24] = {
    use Sound::*;
    [
        Click,
        PickUp,
        Turn,
        Snap,
        Refuse,
        Stroke,
        Stone,
        Match(0),
        Match(50),
        Special,
        Beam,
        Blast,
        Bolt(0),
        Bolt(9),
        Breath,
        Quake,
        Tick(9),
        Tick(1),
        Current,
        Star(2),
        Strike,
        Win,
        Fanfare,
        Lose,
    ]
};

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The RMS level, in decibels relative to full scale.
fn level(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

pub fn mix_in(mix: &mut Vec<f32>, seconds: f32, samples: &[f32]) {
    let start = (seconds * SAMPLE_RATE as f32) as usize;
    mix.resize(mix.len().max(start + samples.len()), 0.0);
    for (mixed, sample) in mix[start..].iter_mut().zip(samples) {
        *mixed += sample;
    }
}

pub fn perform(mood: Mood, beats: u32) -> Vec<f32> {
    let mut mix = Vec::new();
    for number in 0..beats {
        mix_in(&mut mix, number as f32 * mood.beat_seconds(), &mood.beat(number).samples);
    }
    mix
}

/// If `SOUNDS` names a folder, writes the samples there as raw 32-bit floats, for listening to.
pub fn keep(name: &str, samples: &[f32]) {
    if let Ok(folder) = std::env::var("SOUNDS") {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        std::fs::write(format!("{folder}/{name}.f32"), bytes).unwrap();
    }
}

fn places() -> impl Iterator<Item = Place> {
    Place::CAVES.into_iter().chain([Place::FORGE])
}

#[test]
fn effects_are_short_alike_in_loudness_and_start_and_end_in_silence() {
    for sound in ALL {
        let samples = sound.samples(1.0);
        keep(&format!("{sound:?}"), &samples);
        assert!((0.09..0.5).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
        assert!(samples.len() < 3 * SAMPLE_RATE as usize / 2, "{sound:?}");
        assert!(samples[0].abs() < 0.002 && samples[samples.len() - 1].abs() < 0.002, "{sound:?} clicks");
    }
}

#[test]
fn matches_rise_with_the_cascade() {
    let crossings = |chain| {
        Sound::Match(chain).samples(1.0)[..1700].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
    };
    assert!((1..12).all(|chain| crossings(chain) < crossings(chain + 1)));
}

#[test]
fn music_is_quiet_and_even_and_has_no_clicks() {
    for place in places() {
        let samples = perform(Mood { place, tension: 0.0 }, PHRASE);
        keep(&format!("music-{}", place.seed()), &samples);
        assert!((-29.0..-21.0).contains(&level(&samples)), "{place:?} is at {} dB", level(&samples));
        assert!(peak(&samples) < 0.35, "{place:?} peaks at {}", peak(&samples));
        // A click is a sharp bend in the wave, which no note of these voices has.
        let bends: Vec<f32> = samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
        assert!(peak(&bends) < 0.02, "{place:?} bends by {}", peak(&bends));
    }
}

#[test]
fn no_four_bars_come_again_in_five_minutes_or_in_another_place() {
    let mut heard = std::collections::HashSet::new();
    for place in places() {
        let mood = Mood { place, tension: 0.0 };
        let pitches = |number| mood.notes(number).iter().map(|note| note.pitch).collect::<Vec<_>>();
        let beats: Vec<_> = (0..5 * place.beats_a_minute).map(pitches).collect();
        assert!(beats.windows(16).step_by(4).all(|bars| heard.insert(bars.to_vec())), "{place:?}");
    }
}

#[test]
fn tension_quickens_and_thickens_the_music() {
    let [calm, tense] = [0.0, 1.0].map(|tension| Mood { place: Place::MAGMA, tension });
    keep("music-tense", &perform(tense, 2 * PHRASE));
    assert!(tense.beat_seconds() < 0.6 * calm.beat_seconds());
    assert!((0..PHRASE).all(|number| tense.notes(number).len() > calm.notes(number).len()));
}
