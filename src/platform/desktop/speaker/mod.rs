//! Plays sounds on a thread of its own, so that a slow or missing device never holds up a frame.

// cpal needs ALSA's headers to build on Linux, and macOS 14.2 to start on a Mac, so those two do without it.
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod device;
mod feed;
mod mix;

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform::Music;
use feed::Feed;

/// Makes a sound's samples.
type Sound = Box<dyn FnOnce() -> Vec<f32> + Send>;

enum Request {
    Sound(Sound),
    Music(Music),
}

/// After this much silence the device is closed, so that a still screen uses no processor time.
/// A device that has taken no samples for this long is closed too, and the next sound opens another.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);
/// The pause between attempts to open a device that is missing or has failed.
const RETRY_DELAY: Duration = Duration::from_secs(3);
/// How often the music is topped up.
const TOP_UP_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Speaker {
    /// The channel to the speaker's thread.
    /// It is `None` until there is something to play and the thread is started.
    requests: Option<Sender<Request>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        self.send(Request::Sound(sound));
    }

    pub fn set_music(&mut self, music: Music) {
        if music.gain > 0.0 || self.requests.is_some() {
            self.send(Request::Music(music));
        }
    }

    fn send(&mut self, request: Request) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            thread::spawn(move || Player::default().serve(&receiver));
            sender
        });
        requests.send(request).ok();
    }
}

/// The state of the speaker's thread.
#[derive(Default)]
struct Player {
    music: Option<Music>,
    beats_played: u32,
}

impl Player {
    fn serve(&mut self, requests: &Receiver<Request>) {
        for request in requests {
            let sound = self.accept(request);
            if self.play_until_idle(sound, requests, device::open).is_none() {
                thread::sleep(RETRY_DELAY);
                // Changes to the music still apply, but sounds that were asked for meanwhile
                // would come too late.
                for request in requests.try_iter() {
                    self.accept(request);
                }
            }
        }
    }

    /// Applies a change of music, or returns the sound that is asked for.
    fn accept(&mut self, request: Request) -> Option<Sound> {
        match request {
            Request::Sound(sound) => Some(sound),
            Request::Music(music) => {
                self.music = if music.gain > 0.0 { Some(music) } else { None };
                None
            }
        }
    }

    /// Opens a device and plays on it until nothing has been mixed in for `IDLE_TIMEOUT`.
    /// Returns `None` if no device could be opened.
    fn play_until_idle<Device>(
        &mut self,
        mut sound: Option<Sound>,
        requests: &Receiver<Request>,
        open_device: impl Fn(Feed) -> Option<Device>,
    ) -> Option<()> {
        let feed = Feed::default();
        let mix = &feed.mix;
        let mut device = open_device(feed.clone())?;
        let mut last_added = Instant::now();
        while last_added.elapsed() < IDLE_TIMEOUT {
            if let Some(make_samples) = sound.take() {
                let samples = make_samples();
                mix.lock().ok()?.add(samples);
                // While music plays, only its beats reset the timeout. A device that has gone away takes no
                // more beats, and new sounds must not keep it open.
                if self.music.is_none() {
                    last_added = Instant::now();
                }
            }
            mix.lock().ok()?.music_gain = self.music.as_ref().map_or(0.0, |music| music.gain);
            let wants_beat = mix.lock().ok()?.wants_beat();
            if wants_beat && let Some(music) = &self.music {
                let beat = (music.beat)(self.beats_played);
                mix.lock().ok()?.add_beat(beat);
                self.beats_played += 1;
                last_added = Instant::now();
            }
            if feed.needs_new_device() {
                drop(device);
                device = open_device(feed.clone())?;
            }
            match requests.recv_timeout(TOP_UP_INTERVAL) {
                Ok(request) => sound = self.accept(request),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering;

    use super::*;
    use crate::platform::SAMPLE_RATE;

    #[test]
    fn a_sound_goes_on_from_a_lost_device_to_a_new_one() {
        let (requests, inbox) = channel();
        let (opened, devices) = channel();
        let player = thread::spawn(move || {
            let sound: Sound = Box::new(|| vec![0.5; 8]);
            Player::default().play_until_idle(Some(sound), &inbox, |feed| opened.send(feed).ok())
        });
        devices.recv().unwrap().is_device_lost.store(true, Ordering::Relaxed);

        let mut heard = [0.0; 4];
        devices.recv().unwrap().fill(&mut heard, 1, SAMPLE_RATE);
        assert_eq!(heard, [0.0, 0.5, 0.5, 0.5]);

        drop(requests);
        assert_eq!(player.join().unwrap(), Some(()));
        assert_eq!(devices.iter().count(), 0);
    }
}
