/* Has the assembler copy the 7x6 book into the program. The path is from the project's root. */
#define TEXT(name) #name
#define PREFIXED(prefix, name) TEXT(prefix) #name
#define SYMBOL PREFIXED(__USER_LABEL_PREFIX__, built_in_book)

#ifdef __APPLE__
#define READ_ONLY "__TEXT,__const"
#else
#define READ_ONLY ".rodata"
#endif

__asm__(".pushsection " READ_ONLY "\n"
        ".globl " SYMBOL "\n" SYMBOL ":\n"
        ".incbin \"engine/book/7x6.book\"\n"
        ".popsection\n");
