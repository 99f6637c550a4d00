//! Time, as the platform tells it.

/// Milliseconds since 1970.
pub type Millis = u64;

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
