//! Time, as the platform tells it.

/// Milliseconds since 1970.
pub type Millis = u64;

/// The time of an event, by both of the platform's clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// It jumps when the device's date is changed.
    pub date: Millis,
    /// Since any fixed moment. It ignores the date, so the players' clocks go by it.
    pub uptime: Millis,
}

/// On a device whose date is never changed.
impl From<Millis> for Now {
    fn from(date: Millis) -> Self {
        Self { date, uptime: date }
    }
}

/// The device's clock, less every time that it was set back. Pauses and deadlines go by this one.
#[derive(Clone, Copy)]
pub(crate) struct SteadyClock {
    now: Millis,
    set_back: Millis,
}

impl SteadyClock {
    pub fn new(device_time: Millis) -> Self {
        Self { now: device_time, set_back: 0 }
    }

    pub fn advance_to(&mut self, device_time: Millis) {
        self.now = self.now.max(device_time + self.set_back);
        self.set_back = self.now - device_time;
    }

    pub fn now(self) -> Millis {
        self.now
    }

    /// What the device's clock shows at a steady `time`.
    pub fn on_device(self, time: Millis) -> Millis {
        time.saturating_sub(self.set_back)
    }
}
