//! Something to tell a person, as a value. Its words are in `cli`, in a table for each language.

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    /// These fill the placeholders: numbers, names, and the user's own text.
    pub arguments: Vec<(&'static str, String)>,
}

/// Long work calls this to say what it is doing at the moment.
pub type Progress<'a> = &'a dyn Fn(Message);

/// In `message!("id", name = value, other)`, a bare name stands for the variable of that name.
///
/// A test finds every use of this macro, and holds both tables to those ids and names.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message {
            id: $id,
            arguments: vec![$((stringify!($name), argument!($name $(= $value)?))),*],
        }
    };
}

macro_rules! argument {
    ($name:ident) => {
        $name.to_string()
    };
    ($name:ident = $value:expr) => {
        $value.to_string()
    };
}
