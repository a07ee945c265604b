//! Short sounds, made of plain tones.

use std::cell::{Cell, OnceCell};

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::browser::{Alarm, has, ignore, window};
use crate::app::message::Sound;

/// An open audio device drains the battery, so it is shut this long after the last sound was asked for.
const LINGER_MILLIS: f64 = 4000.0;

thread_local! {
    static SHUTTING: Alarm = Alarm::default();
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static HAS_WAITING_SOUND: Cell<bool> = const { Cell::new(false) };
}

struct Tones {
    /// Where each tone starts.
    pitches: &'static [f32],
    /// The share of its pitch that each slides to.
    slide: f32,
    seconds: f64,
}

fn tones(sound: Sound) -> Tones {
    match sound {
        Sound::Drop => Tones { pitches: &[260.0], slide: 0.45, seconds: 0.09 },
        Sound::Pop => Tones { pitches: &[330.0], slide: 2.0, seconds: 0.1 },
        Sound::Crush => Tones { pitches: &[130.0], slide: 0.3, seconds: 0.3 },
        Sound::Point => Tones { pitches: &[660.0, 880.0], slide: 1.0, seconds: 0.09 },
        Sound::Win => Tones { pitches: &[523.0, 659.0, 784.0, 1047.0], slide: 1.0, seconds: 0.14 },
        Sound::Loss => Tones { pitches: &[392.0, 330.0, 262.0], slide: 1.0, seconds: 0.18 },
        Sound::Draw => Tones { pitches: &[440.0, 440.0], slide: 1.0, seconds: 0.16 },
        Sound::Refusal => Tones { pitches: &[170.0], slide: 0.9, seconds: 0.12 },
    }
}

/// Opening the audio device can take a tenth of a second, so it is first done before any move.
pub(super) fn open() {
    if AUDIO.with(|audio| audio.get().is_none()) {
        suspend();
    }
}

/// During a tap. Safari lets a device be started later only if it has once been started so.
pub(super) fn unlock() {
    if let Some(audio) = device() {
        let _ = resume(&audio);
    }
}

fn resume(audio: &AudioContext) -> Result<(), JsValue> {
    ignore(audio.resume()?);
    SHUTTING.with(|alarm| alarm.set(LINGER_MILLIS, suspend));
    Ok(())
}

fn suspend() {
    if let Some(Ok(suspending)) = device().map(|audio| audio.suspend()) {
        ignore(suspending);
    }
}

fn device() -> Option<AudioContext> {
    AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())
}

pub(super) fn play(sound: Sound, delay_millis: f64) -> Result<(), JsValue> {
    // Browsers allow no sound before the player has touched the page.
    let activation = js_sys::Reflect::get(&window().navigator(), &"userActivation".into())?;
    if activation.is_object() && !has(&activation, "hasBeenActive") {
        return Ok(());
    }
    let Some(audio) = device() else { return Ok(()) };
    resume(&audio)?;
    // A device that stays shut would pile sounds up, and play them all when it opens.
    let is_shut = audio.state() != AudioContextState::Running;
    let had_waiting_sound = HAS_WAITING_SOUND.replace(is_shut);
    if had_waiting_sound && is_shut {
        return Ok(());
    }
    let Tones { pitches, slide, seconds } = tones(sound);
    let mut start = audio.current_time() + delay_millis / 1000.0;
    for &pitch in pitches {
        let tone = audio.create_oscillator()?;
        let volume = audio.create_gain()?;
        let end = start + seconds * 1.6;
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value_at_time(pitch, start)?;
        tone.frequency().exponential_ramp_to_value_at_time(pitch * slide, end)?;
        volume.gain().set_value_at_time(0.22, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start += seconds;
    }
    Ok(())
}
