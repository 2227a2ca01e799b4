//! The programming languages.

use crate::world::keywords;

keywords! {
    /// Its word is also the folder of its listings.
    #[derive(Default)]
    pub enum CodeLanguage {
        #[default]
        Python = "python" | "py" | "python3",
        C = "c",
        Java = "java",
        CSharp = "csharp" | "c#" | "cs" | "c-sharp",
    }
}

impl CodeLanguage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Java => "Java",
            Self::CSharp => "C#",
        }
    }

    /// The name that a program's first line takes it to have.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "search.py",
            Self::C => "search.c",
            Self::Java => "Search.java",
            Self::CSharp => "Search.cs",
        }
    }
}
