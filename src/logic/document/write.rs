//! Builds a document in memory, and prints it as compact JSON.

use nanoserde::{SerJson, SerJsonState};

use super::{Member, Node, Place, Value};

/// The place of a node that was built in memory, and so has no place in a text.
const NOWHERE: Place = Place { line: 0, column: 0 };

impl Node {
    fn built(value: Value) -> Node {
        Node { place: NOWHERE, value }
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<Node>>) -> Node {
        Node::built(Value::List(items.into_iter().map(Into::into).collect()))
    }

    /// An object with these members, except those whose value is null.
    pub fn object<'a>(members: impl IntoIterator<Item = (&'a str, Node)>) -> Node {
        let mut object = Node::built(Value::Object(Vec::new()));
        for (key, node) in members {
            object.add(key, node);
        }
        object
    }

    /// Replaces the value under an object's key. A null removes the key.
    pub fn set(&mut self, key: &str, node: Node) {
        if let Value::Object(members) = &mut self.value {
            members.retain(|member| !member.key.eq_ignore_ascii_case(key));
        }
        self.add(key, node);
    }

    /// Adds a key that the object does not have yet. A null value adds nothing.
    pub fn add(&mut self, key: &str, node: Node) {
        if let Value::Object(members) = &mut self.value
            && node.value != Value::Null
        {
            members.push(Member { place: NOWHERE, key: key.into(), node });
        }
    }
}

impl From<u32> for Node {
    fn from(number: u32) -> Node {
        Node::built(Value::Number(number.into()))
    }
}

impl From<bool> for Node {
    fn from(flag: bool) -> Node {
        Node::built(Value::Bool(flag))
    }
}

impl From<String> for Node {
    fn from(text: String) -> Node {
        Node::built(Value::Text(text))
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Node {
        text.to_string().into()
    }
}

impl<T: Into<Node>> From<Option<T>> for Node {
    fn from(value: Option<T>) -> Node {
        value.map_or(Node::built(Value::Null), Into::into)
    }
}

impl SerJson for Node {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        match &self.value {
            Value::Null => state.out.push_str("null"),
            Value::Bool(flag) => flag.ser_json(depth, state),
            // Only whole numbers can be built.
            Value::Number(number) => (*number as u32).ser_json(depth, state),
            Value::Text(text) => text.ser_json(depth, state),
            Value::List(items) => items.ser_json(depth, state),
            Value::Object(members) => {
                state.out.push('{');
                for (index, member) in members.iter().enumerate() {
                    if index > 0 {
                        state.out.push(',');
                    }
                    member.key.ser_json(depth, state);
                    state.out.push(':');
                    member.node.ser_json(depth, state);
                }
                state.out.push('}');
            }
        }
    }
}
