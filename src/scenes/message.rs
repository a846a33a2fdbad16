//! Messages: what a scene's own targets mean, and which of its dialogs is open.
//!
//! Each scene declares small enums of its own for these, and so does a part that scenes share, such as the
//! bench. The host never looks inside one. It carries it as an [`AnyMessage`] and hands it back to the scene,
//! which asks for the type that it knows.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

/// Marks a type as one that a target can carry, or that names a dialog.
pub trait SceneMessage: Any + Clone + Debug + PartialEq {}

/// A [`SceneMessage`] of any type.
///
/// Pages could be generic over their message instead, but the download would then hold a copy of the host and
/// of every widget for each scene.
#[derive(Clone)]
pub struct AnyMessage(Rc<dyn Erased>);

impl AnyMessage {
    pub fn new(message: impl SceneMessage) -> AnyMessage {
        AnyMessage(Rc::new(message))
    }

    /// The message, if it is of type `M`.
    pub fn get<M: SceneMessage>(&self) -> Option<M> {
        self.as_any().downcast_ref().cloned()
    }

    fn as_any(&self) -> &dyn Any {
        &*self.0
    }
}

impl PartialEq for AnyMessage {
    fn eq(&self, other: &AnyMessage) -> bool {
        self.0.equals(other.as_any())
    }
}

#[cfg(any(test, feature = "internals"))]
impl Debug for AnyMessage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.as_debug().fmt(formatter)
    }
}

/// What can be done with a message whose type is not known.
trait Erased: Any {
    fn equals(&self, other: &dyn Any) -> bool;

    /// Only tests print messages, so the game carries none of their names.
    #[cfg(any(test, feature = "internals"))]
    fn as_debug(&self) -> &dyn Debug;
}

impl<M: SceneMessage> Erased for M {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    #[cfg(any(test, feature = "internals"))]
    fn as_debug(&self) -> &dyn Debug {
        self
    }
}
