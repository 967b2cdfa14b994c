//! Finds the class to start, among the files that `javac` wrote.
//!
//! The format is in chapter 4 of the Java Virtual Machine Specification.
use crate::error::{Error, Result};
use crate::files;
use std::{fs, path::Path};

const PUBLIC_AND_STATIC: usize = 0x1 | 0x8;

#[derive(Clone, Default)]
pub struct JavaClass {
    /// The name starts with the package, if there is one.
    pub name: String,
    parent: String,
    /// It has a method called `main`, of any form. Java 25 starts more forms than BOJ's does.
    has_main: bool,
    /// It has `public static void main(String[])`, or inherits it.
    pub can_be_started: bool,
}

pub fn without_the_package(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// If no class has a `main`, this gives `Main`, and the JVM says what is missing.
pub fn find(folder: &Path) -> Result<String> {
    Ok(best(&all(folder)?).map_or("Main".into(), |class| class.name))
}

/// A class that can be started comes first, then `Main`, and then outer classes.
pub fn best(classes: &[JavaClass]) -> Option<JavaClass> {
    let with_what_it_inherits = |class: &JavaClass| {
        let parent = |it: &&JavaClass| classes.iter().find(|other| other.name == it.parent);
        let mut family = std::iter::successors(Some(class), parent);
        JavaClass {
            can_be_started: family.any(|it| it.can_be_started),
            ..class.clone()
        }
    };
    let candidates = classes.iter().map(with_what_it_inherits);
    candidates
        .filter(|it| it.has_main || it.can_be_started)
        .min_by_key(|it| {
            (
                !it.can_be_started,
                without_the_package(&it.name) != "Main",
                it.name.contains('$'),
            )
        })
}

/// Returns every class below `folder`.
pub fn all(folder: &Path) -> Result<Vec<JavaClass>> {
    let mut classes = Vec::new();
    for path in files::list(folder)? {
        if path.is_dir() && !path.is_symlink() {
            classes.extend(all(&path)?);
        } else if files::extension(&path) == "class" {
            classes.extend(Reader(&fs::read(&path).map_err(Error::about(&path))?).class());
        }
    }
    Ok(classes)
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn class(&mut self) -> Option<JavaClass> {
        let _magic_and_version = self.bytes(8)?;
        let constants = self.constants()?;
        let text = |place: usize| constants.get(place).copied();
        let class_name = |place: usize| {
            let name = text(Reader(text(place)?).number(2)?)?;
            Some(String::from_utf8_lossy(name).replace('/', "."))
        };
        let _flags = self.bytes(2)?;
        let mut class = JavaClass {
            name: class_name(self.number(2)?)?,
            parent: class_name(self.number(2)?)?,
            ..JavaClass::default()
        };
        let interfaces = self.number(2)?;
        self.bytes(2 * interfaces)?;
        let _fields = self.members()?;
        for [flags, name, signature] in self.members()? {
            if text(name)? == b"main" {
                class.has_main = true;
                class.can_be_started |= flags & PUBLIC_AND_STATIC == PUBLIC_AND_STATIC
                    && text(signature)? == b"([Ljava/lang/String;)V";
            }
        }
        Some(class)
    }

    /// Returns the bytes of each constant. They count from 1, and a long or a double counts twice.
    fn constants(&mut self) -> Option<Vec<&'a [u8]>> {
        let (count, mut constants) = (self.number(2)?, vec![&[][..]]);
        while constants.len() < count {
            let tag = self.number(1)?;
            let length = match tag {
                1 => self.number(2)?,
                7 | 8 | 16 | 19 | 20 => 2,
                15 => 3,
                5 | 6 => 8,
                _ => 4,
            };
            constants.push(self.bytes(length)?);
            constants.extend(matches!(tag, 5 | 6).then_some(&[][..]));
        }
        Some(constants)
    }

    /// Returns the flags of each field or method, and the places of its name and its signature.
    fn members(&mut self) -> Option<Vec<[usize; 3]>> {
        let mut members = Vec::new();
        for _ in 0..self.number(2)? {
            members.push([self.number(2)?, self.number(2)?, self.number(2)?]);
            for _attribute in 0..self.number(2)? {
                let (_name, length) = (self.number(2)?, self.number(4)?);
                self.bytes(length)?;
            }
        }
        Some(members)
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        let taken;
        (taken, self.0) = self.0.split_at_checked(count)?;
        Some(taken)
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        let bytes = self.bytes(width)?.iter();
        Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }
}
